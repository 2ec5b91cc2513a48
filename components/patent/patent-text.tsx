import { clsx } from "clsx";
import type { ReactElement } from "react";
import { Card } from "@/components/ui/page";
import type { PatentDetails } from "@/lib/analysis/patent-details";
import { FIELDS } from "@/lib/patent/fields";
import { citable } from "./citable";
import { ClaimTree } from "./claim-tree";
import { Description } from "./description";
import { Highlighted } from "./highlighted";

const SECTIONS = [
  ["abstract", "Abstract"],
  ["claims", "Claims"],
  ["description", "Description"],
] as const;

const orList = new Intl.ListFormat("en", { type: "disjunction" });

/** The abstract, the claims as a tree and the description, and which of them the source lacked. */
export function PatentText({ details, address }: { details: PatentDetails; address: string }): ReactElement {
  const { patent, text, description, cut } = details;
  const held = { ...text, description };
  const lacking = SECTIONS.map(([field]) => field).filter((field) => !held[field]);
  return (
    <>
      {SECTIONS.map(([field, heading]) => {
        if (!held[field]) return null;
        // In a single column, the abstract comes before the facts.
        const place = field === "abstract" && "order-first";
        return (
          <Card
            key={field}
            title={heading}
            className={clsx(place, "print:block print:space-y-2 print:border-0 print:p-0")}
          >
            {field === "abstract" && text.abstract && (
              <p
                className="leading-relaxed whitespace-pre-line wrap-anywhere"
                {...citable({ type: "abstract" })}
              >
                <Highlighted parts={text.abstract} />
              </p>
            )}
            {field === "claims" && text.claims && <ClaimTree claims={text.claims} />}
            {field === "claims" && patent.claimsPartial && (
              <p className="text-muted">The source gives only some of the claims.</p>
            )}
            {field === "description" && description && (
              <Description description={description} address={address} />
            )}
          </Card>
        );
      })}
      {cut.length > 0 && (
        <p className="text-muted">
          Too long to show whole: {cut.map((field) => FIELDS[field].label).join(", ")}. The JSON download has
          all of it.
        </p>
      )}
      {lacking.length > 0 && (
        <p className="text-muted">
          This record has no {orList.format(lacking)}. Importing a fuller export of the same patent fills the
          gap.
        </p>
      )}
    </>
  );
}
