import { Fragment, type ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { TableFrame } from "@/components/ui/table";
import type { MethodReport } from "@/lib/inventors/reports/method";

/** Table 4 of Du, Yao and Li (2015). */
export function AgreementTable({ settings, rows }: MethodReport["agreement"]): ReactNode {
  return (
    <Card
      title="How far the rules agree with PageRank"
      description="For settings of α, β and γ. S is the share of people on either top-N list who are on both. SP also discounts differences in rank. Shift is the places moved, per person."
      className="break-inside-avoid"
    >
      <TableFrame label="Agreement with PageRank">
        <thead>
          <tr className="text-right">
            <th scope="col" rowSpan={2}>
              N
            </th>
            {settings.map((setting) => (
              <th key={setting} scope="colgroup" colSpan={3} className="border-l text-center">
                {setting}
              </th>
            ))}
          </tr>
          <tr className="text-right">
            {settings.map((setting) => (
              <Fragment key={setting}>
                <th scope="col" className="border-l">
                  S
                </th>
                <th scope="col">SP</th>
                <th scope="col">Shift</th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody className="text-right">
          {rows.map(({ length, cells }) => (
            <tr key={length}>
              <th scope="row">{length}</th>
              {cells.map(({ overlap, orderedOverlap, rankShift }, setting) => (
                <Fragment key={setting}>
                  <td className="border-l">{overlap.toFixed(2)}</td>
                  <td>{orderedOverlap.toFixed(2)}</td>
                  <td className="text-muted">{rankShift.toFixed(1)}</td>
                </Fragment>
              ))}
            </tr>
          ))}
        </tbody>
      </TableFrame>
    </Card>
  );
}
