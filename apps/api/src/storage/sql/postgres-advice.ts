// Not translated: only the command line shows it, as the console starts.
import { causeOf, codeOf } from './faults';

const TRUST =
  "add sslmode=verify-full&sslrootcert=FILE to the database's URL, where FILE is the certificate of the authority that signed it.";

/** Each pattern is tried on an error's code followed by its message. */
const ADVICE: [RegExp, string][] = [
  [
    /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT|CERT_SIGNATURE_FAILURE)/,
    `its certificate is from an authority that this server does not trust. To trust a private one, ${TRUST}`,
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    "its certificate is for another name. Use a name from the certificate as the host in the database's URL.",
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, "renew its certificate, or set this server's clock right."],
  [
    /^(ENOENT|EACCES|EISDIR) .*, (open|read)/,
    "a file that the database's URL names, such as sslrootcert, cannot be read.",
  ],
  [
    /^28000 .*(no encryption|SSL off)/,
    "it may take only encrypted connections. Add sslmode=verify-full to the database's URL.",
  ],
];

/** What to do about a failure to connect. */
export function adviceFor(error: unknown): string {
  const fault = `${codeOf(error)} ${causeOf(error)}`;
  return ADVICE.find(([pattern]) => pattern.test(fault))?.[1] ?? 'check --database or DATABASE_URL.';
}
