// For categories, portals and lists.
UNWIND $rows AS row
MATCH (new:Wikiweave:LABEL {id: row.id})
RETURN row.old AS old, elementId(new) AS new;

// An id changes when another language or a Wikidata id joins.
CALL () { UNWIND $rows AS row UNWIND row.titles AS title RETURN collect(title) AS titles }
MATCH (new:Wikiweave:LABEL)
WHERE any(title IN new.titles WHERE title IN titles)
UNWIND [row IN $rows WHERE any(title IN row.titles WHERE title IN new.titles)] AS row
RETURN row.old AS old, elementId(new) AS new;
