import { range } from "d3-array";
import type { ReactNode } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { counted, formatCount } from "@/lib/base/format";
import { BACKTEST_DEPTH, BACKTEST_YEARS } from "@/lib/inventors/backtest";
import { NO_FILTERS, type Place, placeHref } from "@/lib/inventors/dashboard-view";
import { METHOD_LABELS } from "@/lib/inventors/parameters";
import { patentLinks } from "@/lib/inventors/patent-links";
import { type BacktestReport, FEW_RETURNED } from "@/lib/inventors/reports/outlook";
import { yearSpan } from "@/lib/inventors/reasons";
import { PersonLink } from "./marks";

/** How each method's top 50 of a past year went on to do. */
export function BacktestResults({ place, backtest }: { place: Place; backtest: BacktestReport }): ReactNode {
  const { asOf, lastYear, known, returned, methods } = backtest;
  if (returned === 0) {
    return (
      <Notice>
        Nobody known by the end of {asOf} filed in this field in the next five years. Choose another year.
      </Notice>
    );
  }
  const years = yearSpan(asOf + 1, lastYear);
  const laterLink = patentLinks({ ...place, view: { ...place.view, from: asOf + 1, until: lastYear } });
  const cautions = [
    lastYear < asOf + BACKTEST_YEARS && `The records reach only to ${lastYear}.`,
    returned < FEW_RETURNED &&
      `Only ${counted(returned, "inventor")} filed again, so the differences may be chance.`,
  ].filter(Boolean);
  return (
    <>
      <Notice>{cautions.join(" ")}</Notice>
      <BarChart
        title={`How well the rankings of ${asOf} foretold ${years}`}
        note={`Of ${counted(known, "inventor")} known by then, ${formatCount(returned)} filed again. 1 is the best possible top ${BACKTEST_DEPTH}. A bar leads to that ranking.`}
        horizontal
        categories={{
          title: "Method",
          labels: methods.map(({ method, ndcg }) => `${METHOD_LABELS[method]}: ${ndcg.toFixed(3)}`),
        }}
        value={{ title: `nDCG@${BACKTEST_DEPTH}`, domain: [0, 1] }}
        series={[
          {
            name: "nDCG",
            values: methods.map(({ ndcg }) => ndcg),
            hrefs: methods.map(({ method }) =>
              placeHref(place, {
                ...NO_FILTERS,
                tab: "overview",
                rows: "people",
                method,
                until: asOf,
                top: BACKTEST_DEPTH,
              }),
            ),
          },
        ]}
      />
      <Card>
        <details>
          <summary className="font-medium">
            Each method’s top {BACKTEST_DEPTH} of {asOf}, with their{" "}
            {place.view.count === "priority" ? "inventions" : "families"} in {years}
          </summary>
          <Table
            label="Each method’s list"
            columns={[
              "#",
              ...methods.map(
                ({ method, top }) =>
                  `${METHOD_LABELS[method]}: ${top.filter(({ later }) => later > 0).length} filed again`,
              ),
            ]}
          >
            {range(methods[0].top.length).map((row) => (
              <tr key={row}>
                <td className="text-muted">{row + 1}</td>
                {methods.map(({ method, top }) => (
                  <td key={method} className="whitespace-nowrap">
                    {top[row].later > 0 ? (
                      <TextLink
                        href={laterLink({ people: [top[row].personId], part: "inventions" })}
                        className="inline-block w-8 font-semibold"
                      >
                        {top[row].later}
                      </TextLink>
                    ) : (
                      <span className="inline-block w-8 text-muted">0</span>
                    )}
                    <PersonLink place={place} person={top[row]} />
                  </td>
                ))}
              </tr>
            ))}
          </Table>
        </details>
      </Card>
    </>
  );
}
