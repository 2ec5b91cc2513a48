import type { ReactElement } from "react";
import { DownloadMenu } from "@/components/ui/menu";
import { LIST_FORMAT_NAMES, LIST_FORMATS } from "@/lib/formats/write/formats";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

/** Downloads every patent of a set. */
export function ExportMenu({ spec, small }: { spec: Partial<SearchSpec>; small?: boolean }): ReactElement {
  return (
    <DownloadMenu small={small}>
      {LIST_FORMAT_NAMES.map((format) => (
        <a key={format} href={specHref("/api/exports/list", spec, { format })} download>
          {LIST_FORMATS[format].label}
        </a>
      ))}
    </DownloadMenu>
  );
}
