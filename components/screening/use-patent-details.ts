"use client";

import { useEffect, useRef, useState } from "react";
import { fetchResult } from "@/components/ui/call-route";
import type { PatentDetails } from "@/lib/analysis/patent-details";
import type { Result } from "@/lib/base/result";

const FETCHED_AHEAD = 3;
const RETRY_MS = 2000;
const KEPT = 30;
const OFFLINE = "The patent could not be loaded. It will appear when the server can be reached again.";

/** The patent at `position`. Its neighbours are fetched ahead, so that moving on waits for nothing. */
export function usePatentDetails(addresses: string[], position: number): Result<PatentDetails> | undefined {
  const asked = useRef(new Set<string>());
  const [loaded, setLoaded] = useState(new Map<string, Result<PatentDetails>>());
  const [retries, setRetries] = useState(0);
  const details = loaded.get(addresses[position]);
  useEffect(() => {
    if (!details || details.ok || details.code !== "unavailable") return;
    const timer = setTimeout(() => setRetries((count) => count + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [details]);
  useEffect(() => {
    const wanted = [...addresses.slice(position, position + 1 + FETCHED_AHEAD), addresses[position - 1]];
    for (const address of wanted) {
      if (!address || asked.current.has(address)) continue;
      asked.current.add(address);
      void fetchResult<PatentDetails>(address, OFFLINE).then((result) => {
        if (!result.ok) asked.current.delete(address);
        setLoaded((known) => {
          const next = new Map(known).set(address, result);
          for (const far of next.size > KEPT ? next.keys() : []) {
            const place = addresses.indexOf(far);
            if (far === address || (place >= 0 && Math.abs(place - position) <= KEPT / 2)) continue;
            next.delete(far);
            asked.current.delete(far);
          }
          return next;
        });
      });
    }
  }, [addresses, position, retries]);
  return details;
}
