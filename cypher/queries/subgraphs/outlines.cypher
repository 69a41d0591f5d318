RETURN collect([
  n.id, coalesce(toStringOrNull(n.name), n.id),
  [title IN coalesce(n.titles, []) WHERE split(title, ':')[0] IN $wikis],
  toStringOrNull(n.type), toStringOrNull(n.wikidata),
  toIntegerOrNull(CASE WHEN n:Category THEN n.size ELSE n.degree END)
])
