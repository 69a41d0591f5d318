// Users may have put anything under these names.
RETURN COLLECT {
  UNWIND $ids AS id
  MATCH (c:Wikiweave:Concept {id: id})
  WITH c, CASE WHEN c.location IS :: POINT THEN
            CASE WHEN c.location.crs STARTS WITH 'wgs-84' THEN c.location END
          END AS place
  RETURN [c.id, toStringOrNull(c.description), toStringOrNull(c.birth_date),
          toStringOrNull(c.death_date), toStringOrNull(c.founding_date),
          place.latitude, place.longitude, COLLECT {
    MATCH (c)-[f:FACT]->(value:Wikiweave:Concept)
    WHERE f.property IS :: STRING NOT NULL
    WITH f.property AS property, value, f.wiki AS wiki ORDER BY wiki
    WITH property, value, collect(DISTINCT toStringOrNull(wiki)) AS wikis
    ORDER BY property, value.name
    RETURN [property, value.id, value.name,
            [title IN coalesce(value.titles, []) WHERE split(title, ':')[0] IN $wikis], wikis]
  }]
}
