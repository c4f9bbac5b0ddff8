rules_shape: "under 'regler' står ett systems namn, och under det står dess regler: {systems}."
unknown: "{name:quoted} är inget stridssystem. {fix}"
