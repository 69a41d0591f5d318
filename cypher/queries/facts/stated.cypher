// Users may have put anything under these names.
UNWIND $ids AS id
MATCH (c:Wikiweave:Concept {id: id})
CALL (c) {
  MATCH (c)-[f:FACT]->(value:Wikiweave:Concept)
  WHERE f.property IS :: STRING NOT NULL AND value.id IS :: STRING NOT NULL
  WITH f.property AS property, value, toStringOrNull(f.wiki) AS wiki ORDER BY wiki
  WITH property, value, collect(DISTINCT wiki) AS wikis ORDER BY property, value.name
  WITH property, value, wikis,
       [title IN coalesce(value.titles, []) WHERE split(title, ':')[0] IN $wikis] AS titles
  RETURN collect([property, value.id, coalesce(toStringOrNull(value.name), value.id), titles, wikis])
         AS facts
}
WITH c, facts, CASE WHEN c.location IS :: POINT THEN
                 CASE WHEN c.location.crs STARTS WITH 'wgs-84' THEN c.location END
               END AS place
RETURN collect([c.id, toStringOrNull(c.description), toStringOrNull(c.birth_date),
                toStringOrNull(c.death_date), toStringOrNull(c.founding_date),
                place.latitude, place.longitude, facts])
