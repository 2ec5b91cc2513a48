import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { counted } from "@/lib/base/format";
import type { Profile } from "@/lib/patent/people/profile";

/** One side of a doubtful case. */
export function PersonProfile({ profile }: { profile: Profile }): ReactNode {
  const { personId, name, patentIds, spellings, assignees, coInventors, subclasses, years } = profile;
  const facts = {
    Spelled: spellings.slice(0, 4).map(({ spelling }) => spelling),
    Assignees: assignees,
    With: coInventors,
    Classes: subclasses,
  };
  return (
    <div className="min-w-0 rounded-md bg-sunken p-3">
      <p>
        <TextLink href={`/inventors/${personId}`} className="font-medium">
          {name}
        </TextLink>{" "}
        <span className="text-muted">
          {counted(patentIds.length, "patent")}
          {years && `, ${[...new Set(years)].join(" to ")}`}
        </span>
      </p>
      <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-xs">
        {Object.entries(facts).map(([label, values]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="min-w-0 wrap-anywhere">
              {values.join("; ") || <span className="text-muted">None known</span>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
