Tab 3 Space Tab Type "x.pem" Sleep 1s Screenshot service-env-server.txt
Home Type "/" Enter 2 Screenshot service-env-database.txt
