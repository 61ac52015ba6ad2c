# Between the quotes, give each field's text. A tag brings in a fact: '{{ applicant.name }}'.
# `swdocs template fields --forms` lists the tags. A field with no text is left as it is.
format: 1
fields:
  # Page 1, text, “Applicant:”
  "Applicant": '{{ applicant.name }}'

  # Page 1, text, “Project:”
  "Text7": '{{ project.name }}'

  # Page 1, text, “City:”
  "City": '{{ applicant.city }}, {{ applicant.state }}'

  # Page 1, text, “Acres:”
  "Acres": '{{ site.disturbed_acres }}'

  # Page 1, text
  "Work": '{{ construction.activity }}'

  # Page 1, text, “Zip:”
  "Zip": '{{ applicant.zip }}'

  # Page 1, text, “Second practice:”
  "Second practice": '{{ facilities[8].name }}'

  # Page 1, text, “Office:”
  "Office": ''

  # Page 1, text, “Signature of Applicant:”
  # "Signature of Applicant" is left for the signer.

  # Page 1, text, “Date:”
  # "Date" is left for the signer.

  # Page 1, check box: yes or no
  "Large": '{{ site.use == "commercial" }}'

  # Page 1, check box: yes or no
  "Small": no

  # Page 1, radio buttons: “New”, “Infill” or “Redevelopment”
  "Kind": '{{ site.development }}'

  # Page 1, choice: “Houses” or “Shops and offices”
  "Use": '{{ site.use }}'
