// All that the search for categories and portals needs. No row comes once the build is replaced.
MATCH (:Wikiweave:Build {id: $build})
CALL () {
  MATCH (g:Wikiweave:Category) RETURN g, false AS portal
  UNION ALL
  MATCH (g:Wikiweave:Portal) RETURN g, true AS portal
}
WITH g, portal WHERE g.number IS NOT NULL
RETURN portal, g.number, coalesce(g.size, 0), g.titles
