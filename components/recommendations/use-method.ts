"use client";

import { useSearchParams } from "next/navigation";
import { replaceParam } from "@/components/ui/replace-param";
import { useStoredText } from "@/components/ui/use-stored-text";

export type PanelMethod = "hybrid" | "paper";

/** The method of every panel: the address's `recommender`, or else the last choice in this browser. */
export function useMethod(): [PanelMethod, (method: PanelMethod) => void] {
  const asked = useSearchParams().get("recommender");
  const [stored, store] = useStoredText("localStorage", "recommender");
  const choose = (method: PanelMethod): void => {
    store(method);
    replaceParam("recommender", [method]);
  };
  return [(asked ?? stored) === "paper" ? "paper" : "hybrid", choose];
}
