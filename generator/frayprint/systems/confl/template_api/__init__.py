"""What a template sees as `confl`. Plain data goes in, and plain data comes out."""
