"""An adventure as a graph of scenes, drawn as Mermaid, DOT or a web page."""
