apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: funfair-racer
spec:
  fleetName: funfair-racer
  policy:
    type: Buffer # of whole servers, since a seat that has been used once is not counted as free again
    buffer:
      bufferSize: 20%
      minReplicas: 2
      maxReplicas: 500
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
