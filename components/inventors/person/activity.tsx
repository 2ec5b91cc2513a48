import { extent, range } from "d3-array";
import type { ReactNode } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { Notice } from "@/components/ui/notice";
import { countedFamilies } from "@/lib/base/format";
import { personHref, type Place } from "@/lib/inventors/dashboard-view";
import { employersOf } from "@/lib/inventors/employers";
import type { PersonReport } from "@/lib/inventors/reports/person";
import { ComparePicker } from "./compare-picker";
import { Timeline } from "./timeline";

const MOST_EMPLOYERS = 10;
const MOST_OFFERED = 50;

/** Figs. 9 and 12 of Du, Yao and Li (2015), and the person's employers over the same years. */
export function Activity({ place, report }: { place: Place; report: PersonReport }): ReactNode {
  const { activity, inventor, leaders, coInventors, families } = report;
  const [first, last] = extent(activity.flatMap(({ dates }) => dates.map((date) => parseInt(date))));
  if (first === undefined)
    return <Notice>These patents have no dates, so there is no activity to show.</Notice>;
  const years = range(first, last + 1).map(String);
  const undated = inventor.families - inventor.years.length;
  const employers = employersOf(families);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 pt-2">
        <h2 className="text-base font-semibold">Activity</h2>
        <ComparePicker
          {...{ place, leaders }}
          compared={activity.slice(1)}
          coInventors={coInventors.slice(0, MOST_OFFERED)}
        />
      </div>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <BarChart
          title="Families by year"
          note={undated > 0 ? `Without ${countedFamilies(undated)} with no date.` : undefined}
          grouped
          height={240}
          categories={{ title: "Filed", labels: years }}
          value={{ title: "Families", format: ",d" }}
          series={activity.map(({ personId, name, dates }) => ({
            name,
            values: years.map((year) => dates.filter((date) => date.startsWith(year)).length),
            hrefs: years.map(
              (filed) =>
                `${personHref(place, personId, { filed, with: personId === place.personId ? place.view.with : [] })}#patents`,
            ),
          }))}
        />
        <div className="grid min-w-0 gap-4">
          <Timeline
            title="Families by month"
            subject="Inventor"
            place={place}
            rows={activity.map(({ personId, name, dates }) => ({
              personId,
              label: name,
              periods: dates.map((date) => date.slice(0, 7)),
            }))}
          />
          {employers.length > 0 && (
            <Timeline
              title="Employers over time"
              note={`The owners of their families${employers.length > MOST_EMPLOYERS ? `: the first ${MOST_EMPLOYERS} of ${employers.length}` : ""}.`}
              subject="Assignee"
              place={place}
              rows={employers.slice(0, MOST_EMPLOYERS).map(({ key, name, years: periods }) => ({
                personId: inventor.personId,
                employer: key,
                label: name,
                periods,
              }))}
            />
          )}
        </div>
      </div>
    </>
  );
}
