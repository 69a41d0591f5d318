// The rest of a query that has carried a mention. Its document records the concept's old id, so the
// next save would take a new one for a user's edit.
WITH row, new, end WHERE row.end_id <> end.id
SET new.wikiweave_renamed = [
  CASE WHEN new.wikiweave_renamed[1] = row.end_id THEN new.wikiweave_renamed[0] ELSE row.end_id END,
  end.id
]
