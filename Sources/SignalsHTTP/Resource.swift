/// What an `APIClient` knows of an endpoint.
@frozen public enum Resource<Value> {
    /// The request is under way.
    case loading
    /// The reply, decoded.
    case loaded(Value)
    /// Why there is no value. It is asked for again after a while.
    case failed(HTTPError)

    /// The value or the failure, once there is one.
    public var result: Result<Value, HTTPError>? {
        switch self {
        case .loading: nil
        case .loaded(let value): .success(value)
        case .failed(let error): .failure(error)
        }
    }
}

extension Resource: Equatable where Value: Equatable {}
extension Resource: Sendable where Value: Sendable {}
