#!/usr/bin/env bash
# Runs the use cases, the search contract and the main journey on PostgreSQL and OpenSearch, which it starts.
# With CLAIMTRAIL_TEST_BRIEF, each of the two gets only the tests of the code that differs there.
set -euo pipefail
cd "$(dirname "$0")/.."

on_both=(lib/search/contract lib/search/opensearch lib/server/{access,owners,search}/)
on_postgresql=(lib/db/ lib/jobs/ lib/server/{backups,collections,imports,jobs,records,uploads}/)
if [ -z "${CLAIMTRAIL_TEST_BRIEF:-}" ]; then
  on_both+=(lib/server/)
  on_postgresql=(lib/db/ lib/jobs/)
fi

trap 'wait; scripts/services/postgresql.sh stop; scripts/services/opensearch.sh stop' EXIT
# No test cuts the power, and none runs long enough to repay Java's optimising compiler.
start_opensearch() { OPENSEARCH_JAVA_OPTS=-XX:TieredStopAtLevel=1 scripts/services/opensearch.sh start; }
start_opensearch >/dev/null &
starting=$!
CLAIMTRAIL_TEST_POSTGRES=$(scripts/services/postgresql.sh start -c fsync=off -c full_page_writes=off \
  -c wal_level=minimal -c max_wal_senders=0)
export CLAIMTRAIL_TEST_POSTGRES
npx vitest run --project unit "${on_postgresql[@]}"

wait $starting
OPENSEARCH_URL=$(start_opensearch)
export OPENSEARCH_URL
npx vitest run --project unit --project system "${on_both[@]}" two-workers
npx playwright test --project=fixtures --output=test-results/scaled main-job
