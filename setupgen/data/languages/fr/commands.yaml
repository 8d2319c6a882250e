phrases:
  "advice: {text}": "conseil : {text}"
