/** Bytes that grow as they are written. Numbers take seven bits a byte, lowest first. */
export class ByteWriter {
  private bytes = new Uint8Array(1024);
  length = 0;

  number(value: number): void {
    if (this.length + 5 > this.bytes.length) this.grow(5);
    for (; value > 127; value >>>= 7) this.bytes[this.length++] = value | 128;
    this.bytes[this.length++] = value;
  }

  byte(value: number): void {
    if (this.length === this.bytes.length) this.grow(1);
    this.bytes[this.length++] = value;
  }

  append(source: Uint8Array, start: number, end: number): void {
    if (this.length + end - start > this.bytes.length) this.grow(end - start);
    // Most words are rare, and a view costs more to make than a few bytes do to copy.
    if (end - start < 48) {
      for (let at = start; at < end; at++) this.bytes[this.length++] = source[at];
    } else {
      this.bytes.set(source.subarray(start, end), this.length);
      this.length += end - start;
    }
  }

  moveTo(target: ByteWriter): void {
    target.append(this.bytes, 0, this.length);
    this.length = 0;
  }

  /** Gives what was written and starts again. The result is valid until the next write. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  private grow(more: number): void {
    const larger = new Uint8Array((this.length + more) * 2);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export function asBytes(numbers: Int32Array): Uint8Array {
  return new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
}

/** Each blob from SQLite has a buffer of its own, so it is aligned. */
export function asInts(blob: Uint8Array): Int32Array {
  return new Int32Array(blob.buffer, blob.byteOffset, blob.length / 4);
}
