"use server";

import { z } from "zod";
import { gradeSchema, judgeSchema, studyDesignSchema } from "@/lib/evaluation/study-design";
import { splitNumberList } from "@/lib/query/number-list";
import { addJudge, fillSeat, inviteJudge, removeJudge } from "@/lib/server/studies/manage-judges";
import { deleteStudy, setStudyClosed, setStudyFed, settleGrade } from "@/lib/server/studies/manage-study";
import { seedNeeds } from "@/lib/server/studies/need-choices";
import { startPooling } from "@/lib/server/studies/pooling-job";
import { action } from "@/lib/server/web/action";

const id = z.string().max(200);
const study = z.object({ studyId: id });
const seat = study.extend({ judgeId: id });
const toggle = study.extend({ on: z.boolean() });

export const findSeedsAction = action(z.string().max(5000, "Give at most 100 numbers."), (actor, text) =>
  seedNeeds(actor, splitNumberList(text)),
);

export const createStudyAction = action(studyDesignSchema, startPooling);

export const addJudgeAction = action(study.and(judgeSchema), (actor, { studyId, ...judge }) =>
  addJudge(actor, studyId, judge),
);

export const inviteJudgeAction = action(seat, (actor, { studyId, judgeId }) =>
  inviteJudge(actor, studyId, judgeId),
);

export const fillSeatAction = action(seat.extend({ userId: id }), (actor, { studyId, judgeId, userId }) =>
  fillSeat(actor, studyId, judgeId, userId),
);

export const removeJudgeAction = action(seat, (actor, { studyId, judgeId }) =>
  removeJudge(actor, studyId, judgeId),
);

export const settleAction = action(
  study.extend({ itemId: id, grade: gradeSchema.nullable() }),
  (actor, { studyId, itemId, grade }) => settleGrade(actor, studyId, itemId, grade),
);

export const setClosedAction = action(toggle, (actor, { studyId, on }) => setStudyClosed(actor, studyId, on));

export const setFedAction = action(toggle, (actor, { studyId, on }) => setStudyFed(actor, studyId, on));

export const deleteStudyAction = action(id, deleteStudy);
