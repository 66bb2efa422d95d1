/*! Includes noble-hashes: MIT License, Copyright (c) 2022 Paul Miller (https://paulmillr.com) */

// A page on plain http has no crypto.subtle, but it does have crypto.getRandomValues.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** 32 random bytes as 64 hexadecimal digits. */
export const freshSecret = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

/** From 0 up to 1. Math.random can be predicted, and a fleet must not be. */
export const secureRandom = (): number =>
  (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;

/** SHA-256 of the secret's 32 bytes followed by the fleet's digits. */
export const commitment = (secret: string, digits: string): string =>
  bytesToHex(
    sha256.create().update(hexToBytes(secret)).update(new TextEncoder().encode(digits)).digest(),
  );
