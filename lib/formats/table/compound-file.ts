// The container of an XLS ([MS-CFB]): sectors, chained by a table. SheetJS follows a damaged table or directory
// round in circles until the process dies, so it is given only the stream that is read here.

const HEADER_TABLE = { start: 76, end: 512 };
const ENTRY_SIZE = 128;
/** A stream smaller than this lies in the mini sectors, inside the root's stream. */
const MINI_CUTOFF = 4096;
const MINI_SECTOR_SIZE = 64;

export function isCompoundFile(start: Buffer): boolean {
  return start.toString("hex", 0, 4) === "d0cf11e0";
}

function sectorAt(sectors: Buffer, size: number, index: number): Buffer {
  if (index * size >= sectors.length) throw new Error("a part of it is missing");
  return sectors.subarray(index * size, (index + 1) * size);
}

/** The sectors from `first` on. A negative number ends a chain. */
function follow(first: number, sector: (index: number) => Buffer, next: (index: number) => number): Buffer[] {
  const chain = new Set<number>();
  for (let index = first; index >= 0; index = next(index)) {
    if (chain.has(index)) throw new Error("its table of contents is broken");
    chain.add(index);
  }
  return Array.from(chain, sector);
}

function chainReader(sectors: Buffer, size: number, table: Buffer): (first: number) => Buffer {
  const sector = (index: number): Buffer => sectorAt(sectors, size, index);
  return (first) => Buffer.concat(follow(first, sector, (index) => table.readInt32LE(4 * index)));
}

/** The header lists the table's first sectors, and a chain of its own lists the rest. */
function allocationTable(file: Buffer, size: number): Buffer {
  const sector = (index: number): Buffer => sectorAt(file.subarray(size), size, index);
  const first = file.readInt32LE(72) > 0 ? file.readInt32LE(68) : -1;
  const more = follow(first, sector, (index) => sector(index).readInt32LE(size - 4));
  const list = Buffer.concat([
    file.subarray(HEADER_TABLE.start, HEADER_TABLE.end),
    ...more.map((part) => part.subarray(0, -4)),
  ]);
  const length = Math.min(file.readUInt32LE(44), Math.ceil(file.length / size));
  return Buffer.concat(Array.from({ length }, (_, place) => sector(list.readUInt32LE(4 * place))));
}

/** The stream of the first of these lower-case names that the file has. */
export function compoundStream(file: Buffer, names: string[]): Buffer | undefined {
  const size = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const readChain = chainReader(file.subarray(size), size, allocationTable(file, size));
  const directory = readChain(file.readInt32LE(48));
  const entries = Array.from({ length: directory.length / ENTRY_SIZE }, (_, place) => {
    const entry = sectorAt(directory, ENTRY_SIZE, place);
    const [name] = entry.toString("utf16le", 0, 64).toLowerCase().split("\0");
    return { name, first: entry.readInt32LE(116), length: entry.readUInt32LE(120) };
  });
  const stream = names.flatMap((wanted) => entries.filter(({ name }) => name === wanted)).at(0);
  if (!stream) return undefined;
  const read =
    stream.length < MINI_CUTOFF
      ? chainReader(readChain(entries[0].first), MINI_SECTOR_SIZE, readChain(file.readInt32LE(60)))
      : readChain;
  return read(stream.first).subarray(0, stream.length);
}
