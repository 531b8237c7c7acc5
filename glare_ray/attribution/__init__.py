"""Words: paths, integration, faithfulness, rendering and keywords."""
