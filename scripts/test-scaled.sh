#!/usr/bin/env bash
# Runs the use cases, the search contract and the main journey on PostgreSQL and OpenSearch, which it starts.
set -euo pipefail
cd "$(dirname "$0")/.."

trap 'scripts/services/postgresql.sh stop; scripts/services/opensearch.sh stop' EXIT
CLAIMTRAIL_TEST_POSTGRES=$(scripts/services/postgresql.sh start)
OPENSEARCH_URL=$(scripts/services/opensearch.sh start)
export CLAIMTRAIL_TEST_POSTGRES OPENSEARCH_URL

npx tsx scripts/migration.ts
npx vitest run --project unit lib/db lib/jobs lib/search/contract lib/search/opensearch lib/server
npx vitest run --project system two-workers
npx playwright test --project=fixtures main-job
