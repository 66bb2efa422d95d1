// The C++ core, compiled to WebAssembly. src/wasm/main.cpp and page.h are the other side.

export interface CoreEvent {
  id: number;
  event: string;
  detail: unknown;
}

export type Payload = string | Uint8Array;
export type Call = (command: object, payload?: Payload) => { result: unknown; events: CoreEvent[] };

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(bytes: number): number;
  call(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const CODE_POINTS = "UCS-4LE";

function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding === "UTF-8") return decoder.decode(bytes);
  if (encoding !== CODE_POINTS) return new TextDecoder(encoding).decode(bytes);
  const points = new Uint32Array(bytes.slice().buffer);
  return Array.from(points, (point) => String.fromCodePoint(point)).join("");
}

function encode(text: string, encoding: string): Uint8Array {
  if (encoding !== CODE_POINTS) return encoder.encode(text);
  return new Uint8Array(Uint32Array.from(text, (letter) => letter.codePointAt(0) ?? 0).buffer);
}

const stop = () => {
  throw new Error("the core has stopped");
};

/** The engine needs no hash, so its worker is spared the code. */
export async function instantiate(
  module: WebAssembly.Module,
  translate: (english: string, count: number) => string,
  sha256: (input: Uint8Array) => Uint8Array = stop,
): Promise<Call> {
  // Made afresh each time, since the memory moves as it grows.
  const bytes = (at: number, length?: number) => new Uint8Array(core.memory.buffer, at, length);
  const numbers = () => new DataView(core.memory.buffer);
  const text = (at: number) => decoder.decode(bytes(at, bytes(at).indexOf(0)));
  const write = (content: Uint8Array, at: number, room: number) => {
    bytes(at, room).set(content);
    return content.length;
  };

  const page = {
    translate: (at: number, length: number, count: number, output: number, room: number) =>
      write(encoder.encode(translate(decoder.decode(bytes(at, length)), count)), output, room),
    transcode: (
      from: number,
      to: number,
      at: number,
      length: number,
      output: number,
      room: number,
    ) => write(encode(decode(bytes(at, length), text(from)), text(to)), output, room),
    number: (at: number, length: number) => Number(decoder.decode(bytes(at, length))),
    sha256: (at: number, length: number, output: number) =>
      write(sha256(bytes(at, length)), output, 32),
  };
  // The little of an operating system that the C library asks for.
  const wasi_snapshot_preview1 = {
    clock_time_get(clock: number, _precision: bigint, output: number) {
      const milliseconds = clock === 0 ? Date.now() : performance.now();
      numbers().setBigUint64(output, BigInt(Math.round(milliseconds * 1e6)), true);
      return 0;
    },
    random_get(at: number, length: number) {
      crypto.getRandomValues(bytes(at, length));
      return 0;
    },
    // The core writes only its last words, in two parts of which the first is empty.
    fd_write(_file: number, parts: number) {
      const [at, length] = [8, 12].map((field) => numbers().getUint32(parts + field, true));
      throw new Error(decoder.decode(bytes(at ?? 0, length)));
    },
    fd_close: stop,
    fd_seek: stop,
  };

  const instance = await WebAssembly.instantiate(module, { page, wasi_snapshot_preview1 });
  const core = instance.exports as unknown as Exports;
  core._initialize();
  return (command, payload = "") => {
    const head = encoder.encode(JSON.stringify(command) + "\n");
    const body = typeof payload === "string" ? encoder.encode(payload) : payload;
    const at = core.reserve(head.length + body.length);
    bytes(at).set(head);
    bytes(at + head.length).set(body);
    return JSON.parse(text(core.call())) as ReturnType<Call>;
  };
}
