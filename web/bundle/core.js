import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/**
 * As WebAssembly writes a length: seven bits a byte, the lowest first.
 * @param {number} value
 * @returns {number[]}
 */
const leb128 = (value) => (value < 128 ? [value] : [128 | (value & 127), ...leb128(value >> 7)]);

/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/**
 * The core as xz, with its translations in a custom section. They compress best beside its texts.
 * @param {Buffer} core
 * @param {object} words
 * @param {string} cmake Node.js has no xz, so CMake does the packing.
 * @param {string} folder For the files on the way.
 */
export function packedCore(core, words, cmake, folder) {
  const CUSTOM_SECTION = Buffer.from([0]);
  const name = withLength(Buffer.from("words"));
  const content = withLength(Buffer.concat([name, Buffer.from(JSON.stringify(words))]));
  const [whole, packed] = [`${folder}/core.wasm`, `${folder}/core.xz`];
  writeFileSync(whole, Buffer.concat([core, CUSTOM_SECTION, content]));
  execFileSync(cmake, [`-DINPUT=${whole}`, `-DOUTPUT=${packed}`, "-P", "bundle/xz.cmake"]);
  return readFileSync(packed);
}
