import { formatDay } from "@/lib/base/format";
import { DAY_MS } from "@/lib/base/time";
import type { PatentRecord } from "@/lib/patent/record";
import type { DateField } from "./tree";

type Dated = Pick<PatentRecord, "publicationDate" | "grantDate" | "filingDate" | "priorityDate">;

export function dateOf(record: Dated, field: DateField): string | undefined {
  if (field === "published") return record.publicationDate ?? record.grantDate;
  return field === "filed" ? record.filingDate : record.priorityDate;
}

/** The first and last day of a written date, which may be only a year or a month. */
export function periodOf(date: string): { first: string; last: string } {
  const [year, month, day] = date.split("-");
  const lastMonth = month ?? "12";
  const lastDay = day ?? new Date(Date.UTC(Number(year), Number(lastMonth), 0)).getUTCDate();
  return { first: `${year}-${month ?? "01"}-${day ?? "01"}`, last: `${year}-${lastMonth}-${lastDay}` };
}

export function addDays(day: string, days: number): string {
  return formatDay(Date.parse(day) + days * DAY_MS);
}
