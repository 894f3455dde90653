module decadic/adapters

go 1.19

require (
	github.com/cockroachdb/apd/v3 v3.2.3
	github.com/shopspring/decimal v1.6.0
)
