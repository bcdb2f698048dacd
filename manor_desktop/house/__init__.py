"""The manor as geometry: rooms, things, camera, draw order and picking. No Qt."""
