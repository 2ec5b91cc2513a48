import { gunzipSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { sendExport } from "./send-export";

const send = (encodings, body) =>
  sendExport(new Request("http://localhost/", { headers: { "accept-encoding": encodings } }), {
    name: "patents.csv",
    mediaType: "text/csv",
    body,
  });

async function* lines() {
  yield* ["número\r\n", "ZZ1A1\r\n"];
}

it("compresses only for a client that takes it", async () => {
  const packed = send("deflate, gzip", lines());
  expect(packed.headers.get("content-encoding")).toBe("gzip");
  expect(gunzipSync(await packed.arrayBuffer()).toString()).toBe("número\r\nZZ1A1\r\n");
  expect(await send("gzip;q=0, identity", lines()).text()).toBe("número\r\nZZ1A1\r\n");
});

it("fails the download when the export fails, rather than end it early", async () => {
  async function* failing() {
    yield* lines();
    throw new Error("The disk is gone.");
  }
  await expect(send("gzip", failing()).arrayBuffer()).rejects.toThrow("The disk is gone.");
});

it("stops the export when the download is cancelled", async () => {
  const stopped = vi.fn();
  async function* endless() {
    try {
      for (;;) yield crypto.randomUUID();
    } finally {
      stopped();
    }
  }
  const reader = send("gzip", endless()).body.getReader();
  await reader.read();
  await reader.cancel();
  await vi.waitFor(() => expect(stopped).toHaveBeenCalled());
});
