"""Makes and edits boards from bare outlines. It loads Shapely, so import it only when needed."""
