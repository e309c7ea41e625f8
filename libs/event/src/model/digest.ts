import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';

/** SHA-256 in base64url. Digests are stored, so neither may change. */
export function digest(text: string): string {
  return base64urlnopad.encode(sha256(utf8ToBytes(text)));
}
