import type { ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { counted } from "@/lib/base/format";
import type { JudgeAgreement } from "@/lib/evaluation/judge-agreement";
import { decimal, percent } from "./figures";

/** Krippendorff's customary thresholds. */
function reading(alpha?: number): string {
  if (alpha === undefined) return "The grades do not vary, so agreement beyond chance cannot be measured.";
  if (alpha >= 0.8) return "That is good agreement.";
  return alpha >= 0.667
    ? "That supports tentative conclusions."
    : "That is weak agreement: read the disagreements, and consider a sharper rubric.";
}

export function AgreementCard({
  agreement: { items, alpha, pairs },
}: {
  agreement: JudgeAgreement;
}): ReactNode {
  if (items === 0)
    return (
      <Card title="Agreement between judges" description="No patent has been graded by two judges yet." />
    );
  return (
    <Card
      title="Agreement between judges"
      description="1 is full agreement, and 0 is what chance would give."
    >
      <p>
        Krippendorff’s ordinal α is <strong>{decimal(alpha)}</strong> over {counted(items, "patent")} graded
        twice. {reading(alpha)}
      </p>
      <Table
        label="Agreement"
        columns={["Judges", "Patents", "Same grade", "κ, linear weights", "κ, quadratic weights"]}
      >
        {pairs.map((pair, index) => (
          <tr key={index}>
            <th scope="row">{pair.judges.join(" and ")}</th>
            <td>{pair.items}</td>
            <td>{percent(pair.same)}</td>
            <td>{decimal(pair.linearKappa)}</td>
            <td>{decimal(pair.quadraticKappa)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
