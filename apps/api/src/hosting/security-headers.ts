import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** A school serves plain HTTP, where the headers that insist on HTTPS would leave the page blank. A proxy that ends HTTPS adds those. */
export function useSecurityHeaders(app: NestFastifyApplication): void {
  app.useSecurityHeaders({
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
