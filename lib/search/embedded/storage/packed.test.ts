import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteWriter } from "./buffers";
import { MOST_BITS, pack, packedBytes, PADDING, unpack } from "./packed";

test("numbers of any width come back as they were packed", () => {
  const lists = fc
    .nat(MOST_BITS)
    .chain((bits) => fc.tuple(fc.constant(bits), fc.array(fc.nat(2 ** bits - 1), { maxLength: 40 })));
  fc.assert(
    fc.property(lists, ([bits, values]) => {
      const writer = new ByteWriter();
      writer.byte(255);
      pack(writer, Int32Array.from(values), 0, values.length, bits);
      expect(writer.length).toBe(1 + packedBytes(values.length, bits));
      writer.append(PADDING, 0, PADDING.length);
      const bytes = new DataView(writer.take().slice().buffer);
      expect(values.map((_value, index) => unpack(bytes, 1, bits, index))).toEqual(values);
    }),
    { seed: 1, numRuns: 300 },
  );
});
