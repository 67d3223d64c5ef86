Unseen = { OnEnteredCameraArea = error }
