"use client";

import { type ReactNode, useState } from "react";
import { TextLink } from "@/components/ui/link";
import { WhenSeen } from "@/components/ui/when-seen";
import type { Action } from "@/lib/base/result";
import type { SearchSpec } from "@/lib/query/search-spec";

interface RecordedSearchProps {
  spec: SearchSpec;
  record: Action<SearchSpec, number | undefined>;
}

/** Records the search once it is seen, and shows the number that it got in its project's log. */
export function RecordedSearch({ spec, record }: RecordedSearchProps): ReactNode {
  const [logged, setLogged] = useState<{ asked: string; ordinal?: number }>();
  const recordAndKeep: typeof record = async (asked, pageTeam) => {
    const result = await record(asked, pageTeam);
    if (result.ok) setLogged({ asked: JSON.stringify(asked), ordinal: result.value });
    return result;
  };
  return (
    <>
      <WhenSeen action={recordAndKeep} input={spec} />
      {logged?.ordinal && logged.asked === JSON.stringify(spec) && (
        <TextLink href={`/projects/${spec.project}/log`} className="text-xs">
          Logged as #{logged.ordinal}
        </TextLink>
      )}
    </>
  );
}
