// Fetches the game's wasm. It is packed with Brotli, and unpacked here, since browsers take Brotli only over HTTPS
// and few static hosts offer it.

import { BrotliDecStream, BrotliStreamResultCode } from "brotli-dec-wasm/web";

/** Bytes that are unpacked at a time. */
const PIECE = 1 << 18;

export async function fetchWhole(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/**
 * The result can be compiled as it arrives. The decoder must have been started.
 * `onProgress` is told what share of the `packedBytes` has come, from 0 to 1.
 */
export function unpack(packed: Response, packedBytes: number, onProgress: (share: number) => void): Response {
  const decoder = new BrotliDecStream();
  let [arrived, state] = [0, BrotliStreamResultCode.NeedsMoreInput];
  const unpacker = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      arrived += chunk.length;
      onProgress(Math.min(arrived / packedBytes, 1));
      let rest = chunk;
      do {
        const result = decoder.dec(rest.subarray(0, PIECE), PIECE);
        [rest, state] = [rest.subarray(result.input_offset), result.code];
        onward.enqueue(result.buf);
        result.free();
      } while (
        state === BrotliStreamResultCode.NeedsMoreOutput ||
        (state === BrotliStreamResultCode.NeedsMoreInput && rest.length > 0)
      );
    },
    flush() {
      decoder.free();
      if (arrived !== packedBytes) throw new Error(`${arrived} bytes arrived, and not ${packedBytes}`);
    },
  });
  return new Response(packed.body?.pipeThrough(unpacker), { headers: { "Content-Type": "application/wasm" } });
}
