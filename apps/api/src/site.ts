import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import type { Starter } from './starter/starter';

export interface SiteOptions {
  host: string;
  /** The origin at which people reach the console, if that is a proxy's. */
  publicUrl?: string;
  /** Addresses and ranges, separated by commas, whose X-Forwarded headers are believed. */
  trustProxy?: string;
  metricsToken?: string;
  starter?: Starter;
}

function isSecret(given: string | undefined, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return !!secret && given !== undefined && timingSafeEqual(digest(given), digest(secret));
}

function trusting(list = ''): (address: string, hop: number) => boolean {
  try {
    return proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
  } catch {
    // Not translated: only the command line shows it, as the console starts.
    throw new Refusal(
      'bad-input',
      verbatim(
        `"${list}" is not a list of proxies: give --trust-proxy addresses or ranges, such as 127.0.0.1,10.0.0.0/8.`,
      ),
    );
  }
}

/** The server's public address and trusted proxies. It tells the caller's address and host, for requests and sockets alike. */
export class Site {
  isStopping = false;
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(
    readonly options: SiteOptions,
    readonly describe: () => { openapi: string },
  ) {
    this.trusts = trusting(options.trustProxy);
  }

  addressOf(request: IncomingMessage): string {
    return (
      (this.isProxied(request) ? proxyAddress(request, this.trusts) : request.socket.remoteAddress) ?? ''
    );
  }

  /** The host by which the caller knows the server. */
  hostOf(request: IncomingMessage): string | undefined {
    const forwarded = this.isProxied(request) && request.headers['x-forwarded-host'];
    return forwarded ? String(forwarded).split(',').at(-1)?.trim() : request.headers.host;
  }

  isMetricsToken(token: string | undefined): boolean {
    return isSecret(token, this.options.metricsToken);
  }

  isStarterKey(key: string | undefined): boolean {
    return isSecret(key, this.options.starter?.key);
  }

  private isProxied({ socket }: IncomingMessage): boolean {
    return !!this.options.trustProxy && this.trusts(socket.remoteAddress ?? '', 0);
  }
}
