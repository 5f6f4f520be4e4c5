"""Line-ups: suspect-elimination packs that are played on a film set."""
