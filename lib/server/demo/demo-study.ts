import { greatest, group } from "d3-array";
import { type Db, write } from "@/lib/db/client";
import type { DemoFamily } from "@/lib/demo/field";
import { INTERESTS } from "@/lib/demo/interests";
import { type Relevance, seedRelevance, simulatedGrade, topicRelevance } from "@/lib/demo/relevance";
import { latestNumber } from "@/lib/demo/searches";
import {
  DEFAULT_RUBRIC,
  type NeedDesign,
  STUDY_LIMITS,
  STUDY_METHODS,
  type StudyMethodName,
} from "@/lib/evaluation/study-design";
import { seededRandom } from "@/lib/math/random";
import { type Actor, operator } from "@/lib/server/access/actor";
import { createStudy } from "@/lib/server/studies/create-study";
import { addJudge, fillSeat } from "@/lib/server/studies/manage-judges";
import { needChoices, seedNeeds } from "@/lib/server/studies/need-choices";

const SIMULATED_JUDGES = ["Simulated judge A", "Simulated judge B"];

/** Each group's project, saved search and best-known patent. */
async function demoNeeds(
  actor: Actor,
  field: DemoFamily[],
): Promise<{ need: NeedDesign; relevance: Relevance }[]> {
  const choices = await needChoices(actor);
  const titled = (title: string): NeedDesign => choices.filter((choice) => choice.title === title)[0];
  const needs = [];
  for (const { subject, project, savedSearch } of INTERESTS) {
    const seed = greatest(field, (family) => (family.subject === subject ? family.merit : 0)) ?? field[0];
    needs.push(
      { need: titled(project.name), relevance: topicRelevance(subject, project.topics) },
      {
        need: { ...titled(savedSearch.name), statement: savedSearch.statement },
        relevance: topicRelevance(subject, [savedSearch.topic]),
      },
      { need: (await seedNeeds(actor, [latestNumber(seed)]))[0], relevance: seedRelevance(seed) },
    );
  }
  return needs;
}

/** An open study with three seats. A program has graded the items of two; the third is for a visitor. */
export async function createDemoStudy(actor: Actor, field: DemoFamily[]): Promise<void> {
  const random = seededRandom(19);
  const needs = await demoNeeds(actor, field);
  const design = {
    name: "Which method should we trust?",
    needs: needs.map(({ need }) => need),
    methods: Object.entries(STUDY_METHODS).map(([method, label]) => ({
      method: method as StudyMethodName,
      label,
    })),
    depth: 5,
    overlap: 0.5,
    rubric: DEFAULT_RUBRIC,
    judges: [...SIMULATED_JUDGES, "Visitor’s seat"].map((name) => ({ name })),
  };
  const studyId = await createStudy(actor, design, { random });
  const families = new Map(field.flatMap((family) => family.records.map(({ number }) => [number, family])));

  await write(async (tx) => {
    const judge = { studyId, name: { in: SIMULATED_JUDGES } };
    await tx.studyJudge.updateMany({ where: judge, data: { simulated: true } });
    const assignments = await tx.studyAssignment.findMany({
      where: { judge },
      select: { id: true, item: { select: { number: true, need: { select: { ordinal: true } } } } },
      orderBy: [
        { item: { need: { ordinal: "asc" } } },
        { item: { number: "asc" } },
        { judge: { name: "asc" } },
      ],
    });
    const answers = assignments.map(({ id, item }) => {
      const family = families.get(item.number) ?? field[0];
      return {
        id,
        grade: simulatedGrade(needs[item.need.ordinal - 1].relevance(family), random),
        knew: random() < family.merit / 12,
      };
    });
    for (const alike of group(answers, ({ grade, knew }) => `${grade} ${knew}`).values()) {
      const [{ grade, knew }] = alike;
      await tx.studyAssignment.updateMany({
        where: { id: { in: alike.map(({ id }) => id) } },
        data: { state: "graded", grade, knew, answeredAt: new Date() },
      });
    }
  });
}

/** The first visitor takes the empty seat. Later ones share what is left of its items. */
export async function takeDemoSeat(tx: Db, teamId: string, userId: string): Promise<void> {
  const study = await tx.study.findFirst({
    where: { teamId, closedAt: null, judges: { some: { simulated: true } } },
    include: { judges: true },
  });
  if (!study || study.judges.some((judge) => judge.userId === userId)) return;
  const empty = study.judges.find(
    (judge) => !judge.userId && !judge.invitationId && !judge.simulated && !judge.retired,
  );
  if (empty) await fillSeat(operator(teamId), study.id, empty.id, userId);
  else if (study.judges.length < STUDY_LIMITS.judges) await addJudge(operator(teamId), study.id, { userId });
}
