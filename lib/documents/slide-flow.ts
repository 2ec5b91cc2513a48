import type PptxGenJS from "pptxgenjs";
import { type RichText, xmlSafe } from "./document";
import { INK } from "./palette";
import { type Area, lineHeight, linesOf, slideRuns, splitText } from "./slide-text";

export const BODY: Area = { x: 0.6, y: 1.1, w: 12.13, h: 5.85 };
export const GAP = 0.1;

/** Fills slides from the top down, and goes on to another under the same heading when one is full. */
export class SlideFlow {
  private current?: PptxGenJS.Slide;
  private isContinued = false;
  private top = BODY.y;

  constructor(
    private readonly deck: PptxGenJS,
    private heading: string,
  ) {}

  /** The height that is left. */
  get room(): number {
    return BODY.y + BODY.h - this.top;
  }

  get slide(): PptxGenJS.Slide {
    if (this.current) return this.current;
    this.current = this.deck.addSlide({ masterName: "Content" });
    const text = xmlSafe(this.isContinued ? `${this.heading} (continued)` : this.heading);
    const fontSize = linesOf(text, BODY.w * 0.92, 26).length > 1 ? 18 : 26;
    this.current.addText([{ text, options: { fontSize } }], { placeholder: "title" });
    this.isContinued = true;
    return this.current;
  }

  startSlide(heading?: string): void {
    [this.current, this.top] = [undefined, BODY.y];
    if (heading !== undefined) [this.heading, this.isContinued] = [heading, false];
  }

  /** Goes on to the next slide, unless this height is left or the slide is empty. */
  need(height: number): void {
    if (this.room < height && this.top > BODY.y) this.startSlide();
  }

  take(height: number): Area {
    const area = { ...BODY, y: this.top, h: height };
    this.top += height + GAP;
    return area;
  }

  addText(text: RichText, style: PptxGenJS.TextPropsOptions & { fontSize: number }): void {
    const lines = linesOf(text, BODY.w, style.fontSize);
    const height = lineHeight(style.fontSize);
    this.need(Math.min(lines.length, 4) * height);
    const count = Math.min(lines.length, Math.floor(this.room / height + 0.01));
    const [first, rest] = splitText(text, lines, count);
    const area = this.take(count * height);
    this.slide.addText(slideRuns(first), { ...area, color: INK, margin: 0, valign: "top", ...style });
    if (count === lines.length) return;
    this.startSlide();
    this.addText(rest, style);
  }
}
