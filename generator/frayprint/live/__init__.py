"""Live rules: what a template may say, computed by the rules code, and the sandbox that it runs in."""
