rules_shape: "'rules' holds a system's name, and its rules under that: {systems}."
unknown: "{name:quoted} is not a combat system. {fix}"
