// An XLS has no checksum. Its stream is a chain of records, each a type, a length and a body ([MS-XLS] 2.1.4),
// and damage that would cost rows breaks that chain.

const BOF = 0x809;
const EOF = 0x0a;
/** The same in Excel 5 to 2003. A record that claims more would swallow the cells after it. */
const CELL_LENGTHS = new Map([
  [0x0fd, 10], // LabelSst
  [0x201, 6], // Blank
  [0x203, 14], // Number
  [0x208, 16], // Row
  [0x27e, 10], // RK
]);

/** The second range is for charts. */
const isRecordType = (type: number): boolean =>
  (type > 0 && type < 0x900) || (type > 0x1000 && type < 0x1070);

/** Throws where the records of the workbook and its sheets do not follow one another to their ends. */
export function checkBiffRecords(stream: Buffer): void {
  let depth = 0;
  let offset = 0;
  while (offset + 4 <= stream.length) {
    const [type, length] = [stream.readUInt16LE(offset), stream.readUInt16LE(offset + 2)];
    // Padding follows the last sheet.
    if (depth === 0 && offset > 0 && type !== BOF) return;
    const expected = type === EOF ? 0 : (CELL_LENGTHS.get(type) ?? length);
    if (!isRecordType(type) || length !== expected) throw new Error("one of its records is broken");
    if (type === BOF) depth++;
    if (type === EOF) depth--;
    offset += 4 + length;
  }
  if (depth > 0) throw new Error("a sheet has no end");
}
