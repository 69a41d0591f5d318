#!/usr/bin/env bash
# Wrote the files beside it, with the `wikiweave` of commit 60fe124. They never change.
set -euo pipefail
cd "$(dirname "$0")"
export WIKIWEAVE_HOME=$(mktemp -d)
trap 'wikiweave db stop; rm -rf "$WIKIWEAVE_HOME"' EXIT

wikiweave load "$1"/wikiweave/sample/*.xml
wikiweave train -o full.model
wikiweave entities add entities.csv
wikiweave link documents.jsonl --save -o linked.jsonl
wikiweave db query "
MATCH (oslo:Concept {name: 'Oslo'}), (bergen:Concept {name: 'Bergen'}),
      (labs:Concept {name: 'Fjord Labs'}), (cluster:Cluster {name: 'Jens Okafor'}),
      (d:Document {id: '1'})-[m:MENTIONS]->(oslo)
CREATE (n:Note {text: 'Call back', stars: 3, tags: ['a', 'b'], due: date('2027-03-01')}),
       (n)-[:ABOUT {since: 2020}]->(oslo), (n)-[:ABOUT]->(labs), (n)-[:ABOUT]->(cluster),
       (n)-[:CITES]->(d), (oslo)-[:TWINNED_WITH {year: 1948}]->(bergen),
       (oslo)-[:FACT {property: 'rival', source: 'me'}]->(bergen)
SET oslo:Visited, oslo.rating = 5, oslo.description = 'Where I live', bergen.location = 'west',
    bergen.type = 'organisation', d.reviewed = true, m.checked = true, labs.owner = 'Ada'"
wikiweave db query "CREATE INDEX note_text FOR (n:Note) ON (n.text)"
wikiweave db backup backup.zip
