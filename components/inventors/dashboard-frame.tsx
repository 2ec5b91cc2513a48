import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { DownloadMenu } from "@/components/ui/menu";
import { Page } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Tabs } from "@/components/ui/tabs";
import { exportHref, type Place, placeHref } from "@/lib/inventors/dashboard-view";
import { patentLinks } from "@/lib/inventors/patent-links";
import { specHref } from "@/lib/query/search-url";
import { FieldForm, type FieldScopes } from "./field-form";

const TABS = [
  { tab: "overview", label: "Overview" },
  { tab: "topics", label: "Topics" },
  { tab: "outlook", label: "Outlook" },
  { tab: "method", label: "Method" },
] as const;
const EXPORTS = { xlsx: "Table (XLSX)", csv: "Table (CSV)", gexf: "Network (GEXF)" };

interface FrameProps {
  place: Place;
  scopes: FieldScopes;
  description?: string;
  /** False where there is no ranking to export or to move about in. */
  ranked?: boolean;
  isLead?: boolean;
  children: ReactNode;
}

export function DashboardFrame({
  place,
  scopes,
  description,
  ranked,
  isLead,
  children,
}: FrameProps): ReactNode {
  const { spec, view } = place;
  const exported: Place = view.tab === "outlook" ? { spec, view: { ...view, method: "outlook" } } : place;
  const actions = ranked && (
    <>
      <LinkButton href={patentLinks(place)()}>Show the patents</LinkButton>
      {isLead && <LinkButton href={specHref("/people", spec)}>Check names</LinkButton>}
      <PrintButton />
      <DownloadMenu>
        {Object.entries(EXPORTS).map(([format, label]) => (
          <a key={format} href={exportHref(exported, format)}>
            {label}
          </a>
        ))}
      </DownloadMenu>
    </>
  );
  return (
    <Page
      title="Inventors"
      width="wide"
      description={description && <span className="line-clamp-2">{description}</span>}
      actions={actions}
    >
      <FieldForm place={place} {...scopes} />
      {ranked && (
        <Tabs
          label="Views of the ranking"
          tabs={TABS.map(({ tab, label }) => ({
            label,
            href: placeHref(place, { tab }),
            current: tab === view.tab,
          }))}
        />
      )}
      {children}
    </Page>
  );
}
