description: The pump sets Umbral's clock back
at: hush
set: {port: hush, pump: aboard, umbral: 3}
steps:
  - pump_deliver
  - {choose: pump_fit, expect: pump == 'fitted' and umbral == 1}
