UNWIND $rows AS row
MATCH (new:Wikiweave:Name {key: row.key, language: row.language, text: row.text})
WHERE NOT new:Own OR new:Dropped
RETURN row.old AS old, elementId(new) AS new;
